//! Searching a view's list. Even an empty one takes the letters, so that none runs as a key.

use std::sync::Arc;

use crate::text::{Voice, tr};
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{Picker, PickerItem};

pub fn search_list<T: Send + Sync + 'static>(
    voice: &Voice,
    rows: impl IntoIterator<Item = (String, T)>,
) -> Picker<T> {
    let items = rows.into_iter().map(|(label, value)| PickerItem::new(label, value));
    Picker::new(tr!(voice, "picker-find"), items)
}

/// It gives the index of an entry. A long log takes more than a frame to put into words.
pub fn search_log(context: &ViewContext) -> Picker<usize> {
    let (voice, playback) = (context.voice.clone(), context.session.shared_playback());
    Picker::filled_by(tr!(voice, "picker-find"), move |job| {
        let mut items = Vec::new();
        for (index, entry) in playback.entries.iter().enumerate() {
            job.watch.go_on()?;
            let (label, detail) =
                (voice.entry(entry), tr!(voice, "standing-round", round = entry.at.round));
            items.push(Arc::new(PickerItem { about: label.clone(), label, detail, value: index }));
        }
        job.post(items.into());
        Ok(())
    })
}
