//! A matchup and its seed as one line, to paste into a chat: a replay of no rounds, packed.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{DecodedFile, Error, Format, Replay, replay};
use crate::engine::{Point, Script};

use crate::games::{Fight, Matchup, RoundResults};
use crate::message::msg;
use crate::notation;

const PREFIX: &str = "tiltyard:";
/// How Base64 spells the start of what is packed.
const ZLIB: &str = "eN";

pub fn share(matchup: &Matchup, seed: u64) -> Result<String, Error> {
    let fight =
        Fight { matchup: matchup.clone(), script: Script::new(seed), reached: Point::START };
    let start = Replay { fight, recorded: RoundResults::default(), people: None };
    let text = notation::write_compact(&start.to_file(), &replay::shape(false, &start.own_games()));
    let text = text.map_err(|error| msg!("problem-misfit", cause = error.to_string()))?;
    // A chat would take the other alphabet's underscores for italics.
    Ok(PREFIX.to_owned() + &STANDARD_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 9)))
}

/// It may still be damaged.
pub fn holds_shared_line(text: &str) -> bool {
    text.contains(PREFIX)
}

/// Nothing, if the text holds no such line. Words around it, and breaks in it, do no harm.
pub fn open_shared(text: &str) -> Option<Result<Replay, Error>> {
    // A chat may put the program's name before the line.
    let (_, packed) = text.split_once(PREFIX)?;
    let packed = text.split(PREFIX).skip(1).find(|it| it.starts_with(ZLIB)).unwrap_or(packed);
    let mut packed = packed.replace(|c: char| !c.is_ascii_alphanumeric() && !"+/".contains(c), "");
    // The packed text knows its own end and its checksum.
    packed.push_str(&"AAA"[..packed.len().next_multiple_of(4) - packed.len()]);
    let (bytes, most_mebibytes) = (STANDARD_NO_PAD.decode(packed).unwrap_or_default(), 1_u32);
    Some(match decompress_to_vec_zlib_with_limit(&bytes, 1 << 20).map(String::from_utf8) {
        Ok(Ok(text)) => Replay::read(&DecodedFile { name: PREFIX.to_owned() + "…", text }),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err(msg!("error-too-large", most_mebibytes).into())
        }
        _ => Err(msg!("error-damaged-line").into()),
    })
}
