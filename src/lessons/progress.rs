//! Remembering how far the learner has got.

use crate::store::{Error, Format, Library, Progress};

const PROGRESS: &str = "progress";

pub fn stored_progress(library: &Library) -> Progress {
    Progress::load(&library.state(PROGRESS)).unwrap_or_default()
}

/// The first lesson is offered then.
pub fn is_first_start(library: &Library) -> bool {
    !library.state(PROGRESS).exists()
}

/// So that the offer is not made again. Where nothing can be written, it does no harm.
pub fn note_first_start(library: &Library) {
    if is_first_start(library) {
        let _ = Progress::default().save(&library.state(PROGRESS));
    }
}

/// The file is read afresh into `progress`, since another sandbox may have added to it.
pub fn store_progress(progress: &mut Progress, library: &Library) -> Result<(), Error> {
    let path = library.state(PROGRESS);
    if path.exists() {
        for (key, steps) in Progress::load(&path)?.0 {
            progress.0.entry(key).or_default().extend(steps);
        }
    }
    progress.save(&path)
}
