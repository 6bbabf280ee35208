## What qualifies a figure: how it came about, and how far to trust it.

roll-forced = (бросок задан)
