//! The file of a team. It holds its members whole, so that it opens anywhere.

use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};

use super::file_kind::telling_field;
use super::formats::typed;
use super::formats::{VERSION, version_field};
use super::named_games::FindGame;
use super::{DecodedFile, Error, Format};
use crate::actor::{MOST_MEMBERS, Targeting};
use crate::form::{Field, Problem, Shape, choice, field, name, optional, record, whole};
use crate::games::{Game, Loadout, Team};
use crate::notation::ScannedText;

/// What a team has, beside its members.
pub(super) fn own_fields() -> [Field; 2] {
    [field("name", optional(name())), field("targeting", choice::<Targeting>())]
}

/// `file` is a record with the [`own_fields`].
pub(super) fn with_own_fields(members: Vec<Loadout>, file: &Value) -> Result<Team, Vec<Problem>> {
    let mut team = Team::new(members).map_err(|it| vec![Problem::at(Team::TELLING_FIELD, it)])?;
    (team.title, team.targeting) = (typed(&file["name"])?, typed(&file["targeting"])?);
    Ok(team)
}

impl Format for Team {
    const TELLING_FIELD: &'static str = "members";
    const MOST_MEBIBYTES: u32 = 1;

    fn shape() -> &'static Shape {
        static SHAPE: LazyLock<Shape> = LazyLock::new(|| Team::shape_with(&[]));
        &SHAPE
    }

    fn shape_with(own: &[Arc<Game>]) -> Shape {
        let loadout = Loadout::shape_with(own);
        let count = field("count", whole(1, MOST_MEMBERS as i32));
        let of_loadout = loadout.fields().iter().filter(|it| it.key != "version").cloned();
        let member = record("Member", Vec::from_iter([count].into_iter().chain(of_loadout)));
        let members = Shape::List { item: member.into(), min: 1, max: MOST_MEMBERS };
        let [name, targeting] = own_fields();
        record(
            "Team",
            [
                version_field(),
                name,
                targeting,
                field(Team::TELLING_FIELD, members).required(Value::Null),
            ],
        )
    }

    fn games(&self) -> Vec<&Arc<Game>> {
        vec![self.game()]
    }

    fn from_file(file: &Value, own: &[Arc<Game>]) -> Result<Team, Vec<Problem>> {
        let mut members = Vec::new();
        for (index, member) in
            file[Team::TELLING_FIELD].as_array().into_iter().flatten().enumerate()
        {
            let placed =
                |problem: Problem| problem.under(&index.to_string()).under(Team::TELLING_FIELD);
            let loadout = Loadout::from_file(member, own)
                .map_err(|all| Vec::from_iter(all.into_iter().map(placed)))?;
            members.extend(std::iter::repeat_n(loadout, typed(&member["count"])?));
        }
        with_own_fields(members, file)
    }

    fn to_file(&self) -> Value {
        let member = |(loadout, count): (&Loadout, usize)| {
            let mut member = loadout.to_file();
            member["count"] = count.into();
            member
        };
        json!({"version": VERSION, "name": self.title, "targeting": self.targeting, "members": Value::from_iter(self.runs().map(member))})
    }
}

/// A team's file, or a loadout's as a team of one.
pub(super) fn read_side(source: &DecodedFile, find: FindGame<'_>) -> Result<Team, Error> {
    match ScannedText::scan(&source.text).ok().and_then(|text| telling_field(&text)) {
        Some(Team::TELLING_FIELD) => Team::read_with(source, find),
        _ => Loadout::read_with(source, find).map(Team::from),
    }
}
