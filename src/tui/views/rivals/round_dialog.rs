//! The grid in which one round of a real fight is written down.

use std::sync::Arc;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use crate::actor::{BySide, Side};
use crate::rules::arena::{AbilityUse, Deeds, Fact};
use crate::rules::layers::zone::Zone;
use crate::text::{Voice, capitalized, tr};
use crate::tui::canvas::{Canvas, Painted, below, fit, pointer, wrap};
use crate::tui::dialogs::{Dialog, GivesValue, Response, draw_box};
use crate::tui::keyboard::name_of;
use crate::tui::keys::{KeyAction, Offer};
use crate::tui::theme;

const ZONES: usize = Zone::ALL.len();
const LABEL: usize = 12;
const FACT: usize = 22;
const BLOCK: usize = 8;

pub struct RoundDialog {
    title: String,
    names: BySide<String>,
    /// The zones, and then the abilities.
    rows: BySide<Vec<Row>>,
    side: Side,
    row: usize,
    /// Whether the next digit goes on with the damage, and does not begin it anew.
    is_typing: bool,
}

#[derive(Default)]
struct Row {
    ability: Option<Arc<str>>,
    fact: Option<Fact>,
    pierced: bool,
    blocks: bool,
}

impl RoundDialog {
    /// `abilities` are those on each side's sheet.
    pub fn new(
        title: String,
        names: BySide<String>,
        abilities: BySide<Vec<&str>>,
        round: &BySide<Deeds>,
    ) -> RoundDialog {
        let rows = BySide::from_fn(|side| {
            let deeds = &round[side];
            let zones = Zone::ALL.map(|zone| Row {
                ability: None,
                fact: deeds.strikes.iter().find(|it| it.0 == zone).map(|it| it.1),
                pierced: deeds.pierced.contains(&zone),
                blocks: deeds.blocks.contains(&zone),
            });
            // What was written of an ability stays, though the sheet has lost it.
            let written = deeds.abilities.iter().map(|it| &*it.name);
            let names = indexmap::IndexSet::<&str>::from_iter(
                abilities[side].iter().copied().chain(written),
            );
            let abilities = names.into_iter().map(|name| Row {
                ability: Some(name.into()),
                fact: deeds.abilities.iter().find(|it| &*it.name == name).map(|it| it.was),
                ..Row::default()
            });
            zones.into_iter().chain(abilities).collect()
        });
        RoundDialog { title, names, rows, side: Side::A, row: 0, is_typing: false }
    }

    fn write(&mut self, key: KeyEvent) {
        let was_typing = std::mem::take(&mut self.is_typing);
        let row = &mut self.rows[self.side][self.row];
        let (old, is_zone) = (row.fact, row.ability.is_none());
        let (damage, is_critical) =
            (old.and_then(Fact::damage), matches!(old, Some(Fact::Critical(_))));
        let hit = |critical, damage| {
            Some(if critical { Fact::Critical(damage) } else { Fact::Hit(damage) })
        };
        let toggled = |fact| Some(fact).filter(|_| old != Some(fact));
        match (key.code, name_of(key).unwrap_or_default().as_str()) {
            (KeyCode::Char(digit @ '0'..='9'), _) => {
                let before = damage.filter(|_| was_typing).unwrap_or(0);
                let typed = Some(10 * before + i32::from(digit as u8 - b'0'));
                row.fact =
                    hit(is_critical, typed.filter(|&it| it <= Fact::MOST_DAMAGE).unwrap_or(before));
                self.is_typing = true;
            }
            (KeyCode::Backspace, _) => {
                row.fact = damage.filter(|&it| it >= 10).and_then(|it| hit(is_critical, it / 10));
                self.is_typing = true;
            }
            (KeyCode::Delete, _) => (row.fact, row.blocks) = (None, false),
            (_, "c") => row.fact = hit(!is_critical, damage.unwrap_or(0)),
            (_, "p") if is_zone => {
                (row.fact, row.pierced) = (hit(is_critical, damage.unwrap_or(0)), !row.pierced)
            }
            (_, "m") => row.fact = toggled(Fact::Miss),
            (_, "f") => row.fact = toggled(Fact::Fumble),
            (_, "b") if is_zone => row.fact = toggled(Fact::Blocked),
            (_, "x" | "space") if is_zone => row.blocks ^= true,
            (_, "x" | "space") => row.fact = toggled(Fact::Used),
            _ => {}
        }
        row.pierced &= row.fact.and_then(Fact::damage).is_some();
        // A strike that was blocked shows the other side's block.
        if row.fact == Some(Fact::Blocked) && old != row.fact {
            self.rows[self.side.other()][self.row].blocks = true;
        }
    }

    fn cells(&self, voice: &Voice, side: Side, index: usize) -> Vec<Span<'static>> {
        let Some(row) = self.rows[side].get(index) else {
            return vec![fit("", 1 + FACT + BLOCK).into()];
        };
        let fact = row.fact.map_or("·".into(), |fact| voice.fact(fact, row.pierced));
        let text = match &row.ability {
            Some(name) => fit(&format!("{} {fact}", fit(&voice.name(name), 15)), FACT + BLOCK),
            None => fit(&fact, FACT) + &fit(if row.blocks { "[x]" } else { "[ ]" }, BLOCK),
        };
        let is_selected = (side, index) == (self.side, self.row);
        let style = if is_selected { theme::SELECTED } else { theme::side(side) };
        vec![pointer(is_selected), Span::styled(text, style)]
    }
}

impl Dialog for RoundDialog {
    fn key(&mut self, key: KeyEvent, _: &Painted) -> Response {
        match KeyAction::of(key) {
            Some(KeyAction::Activate) => return Response::Accepted,
            Some(KeyAction::NextPane | KeyAction::PreviousPane) => {
                (self.side, self.row) = (self.side.other(), 0)
            }
            Some(KeyAction::Left) => self.side = Side::A,
            Some(KeyAction::Right) => self.side = Side::B,
            Some(action) if action.moves_cursor() => {
                self.row = action.moved(self.row, self.rows[self.side].len(), ZONES).unwrap_or(0);
            }
            _ => {
                self.write(key);
                return Response::StaysOpen;
            }
        }
        (self.row, self.is_typing) = (self.row.min(self.rows[self.side].len() - 1), false);
        Response::StaysOpen
    }

    fn draw(&self, canvas: &mut Canvas<'_>, within: Rect) {
        let (voice, width) = (canvas.voice, LABEL + 2 * (1 + FACT + BLOCK));
        let both = |cell: &dyn Fn(Side) -> Span<'static>| {
            Line::from_iter([fit("", LABEL).into()].into_iter().chain(Side::BOTH.map(cell)))
        };
        let name = |side| {
            Span::styled(
                format!(" {}", fit(&self.names[side], FACT + BLOCK)),
                theme::side(side).bold(),
            )
        };
        let [strike, block] = ["planner-strike", "planner-block"].map(|id| voice.word(id));
        let heading =
            |_| Span::styled(format!(" {}{}", fit(&strike, FACT), fit(&block, BLOCK)), theme::DIM);
        let mut lines = vec![both(&name), both(&heading)];
        lines.extend((0..self.rows[Side::A].len().max(self.rows[Side::B].len())).map(|index| {
            let label = Zone::ALL.get(index).map(|&zone| capitalized(&voice.term(zone.into())));
            let cells = Side::BOTH.into_iter().flat_map(|side| self.cells(voice, side, index));
            Line::from_iter(
                [fit(&label.unwrap_or_default(), LABEL).into()].into_iter().chain(cells),
            )
        }));
        let keys = tr!(voice, "record-keys", is_zone = self.row < ZONES);
        let height =
            lines.len() + 1 + wrap(&tr!(voice, "record-keys", is_zone = true), width).len();
        let inner = draw_box(canvas, within, &self.title, width as u16 + 2, height)
            .inner(Margin::new(1, 0));
        canvas.paragraph(below(inner, lines.len() + 1), &keys, theme::PLAIN);
        canvas.lines(inner, lines);
    }

    fn offers(&self) -> Vec<Offer> {
        vec![
            (KeyAction::Activate, "offer-keep-round"),
            (KeyAction::NextPane, "offer-other-side"),
            (KeyAction::Cancel, "offer-cancel"),
        ]
    }
}

impl GivesValue for RoundDialog {
    type Output = BySide<Deeds>;

    fn value(&self) -> Option<BySide<Deeds>> {
        Some(BySide::from_fn(|side| {
            let zones = || Zone::ALL.into_iter().zip(&self.rows[side]);
            let used = |row: &Row| Some(AbilityUse { name: row.ability.clone()?, was: row.fact? });
            Deeds {
                strikes: zones().filter_map(|(zone, row)| Some((zone, row.fact?))).collect(),
                pierced: zones().filter(|it| it.1.pierced).map(|it| it.0).collect(),
                blocks: zones().filter(|it| it.1.blocks).map(|it| it.0).collect(),
                abilities: self.rows[side].iter().filter_map(used).collect(),
            }
        }))
    }
}
