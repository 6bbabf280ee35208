command-export = Write fighters as a spreadsheet, one to a row
arg-export-fighters = A folder of loadouts, or some fighters
arg-export-out = A .csv or .xlsx file to write (CSV is printed if left out)
arg-export-like = Leave out the columns in which every fighter is like this one
arg-export-force = Replace the file if it is already there
arg-import-like = For a spreadsheet: the fighter that gives all that its columns do not
arg-column = The field that a column fills. With nothing after the =, the column is left out
arg-sheet = The sheet of a workbook to read
usage-like = a spreadsheet needs --like LOADOUT, a fighter that gives its ruleset and all that its columns do not, as in --like knight
usage-column = --column takes HEADER=FIELD, as in power=weapons.0.power, not “{ $found }”
error-sheet-column = the column “{ $header }” { $holds_many ->
        [true] names a field that holds many values
       *[false] is no one field of this fighter
    }; the nearest are { $nearest }. Name one, as in --column { $naming }, or leave the column out with --column { $leaving }
error-sheet-no-column = --column names a header that the spreadsheet lacks: { $problem }
error-sheet-twice = two columns fill { $field }, and the second is “{ $header }”; remove one, or give it another field with --column
error-sheet-no-names = no column has the fighters' names; call it “name”, or name it with --column HEADER=name
error-sheet-empty = the spreadsheet is empty; it needs a row of headers, and a row for each fighter
error-sheet-none = no fighter was imported
error-sheet-size = a spreadsheet may have at most { $rows } rows and { $columns } columns
error-sheet-unpacked = the workbook unpacks to more than { $most } MiB, which is too much for a table of fighters
error-sheet-damaged = the workbook cannot be read; it may be damaged, have a password, or be of another kind than its name says ({ $cause })
error-sheet-xls = the old .xls format is not read; save it as .xlsx, .ods or CSV
error-sheet-format = { $path } must end in .csv or .xlsx, which every spreadsheet program opens
error-sheet-date = the cell holds a date, perhaps because the spreadsheet took a number such as 1/4 or 1.5 for one; format it as text and type it again
error-sheet-failed = the cell holds the error { $found }
error-sheet-percent = { $found } may mean { $percent }% or { $found }%; write the number of percent in a plain cell, or as text with its % sign
error-sheet-gap = this item follows one that is marked “—”, which ends the list
error-sheet-no-header = column { $column } has a value and no header; if a number has a decimal comma, put it in quotes, or else leave such columns out with --column =
error-sheet-quote = a quote is opened and never closed, so the rows after it were read as one cell
error-sheet-no-name = the row has no name
error-sheet-only-name = the row has a name and nothing else
error-sheet-team = { $name } is a team, and a row holds one fighter
error-sheet-nobody = there is no fighter to export
problem-sheet-gaps = empty cells took their values from { $like }, in these rows: { $rows }{ $has_more ->
        [true] , and more
       *[false] {""}
    }
problem-sheet-taken = only the sheet “{ $name }” was read; --sheet picks another
sheet-exported = Wrote { $path }. Fighters in it: { $count }.
sheet-import = Import fighters from a spreadsheet
sheet-export = Export the roster to a spreadsheet
sheet-export-name = A name for the .xlsx or .csv file
sheet-prompt-about = The path of a .csv, .xlsx or .ods file, with a fighter to a row. All that its columns leave out is taken from { $like }.
sheet-no-such-file = There is no file at that path.
sheet-which-field = Which field is “{ $header }”?
sheet-leave-out = Leave this column out
sheet-row-skipped = Row { $row } was skipped ({ $name }): { $why }

error-sheet-total = this looks like a row of sums, and not a fighter
