//! The two ways in which a file is touched.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use super::decode::decode;
use super::{DecodedFile, Error};
use crate::message::msg;
use crate::notation::Fault;

pub fn read_file(path: &Path, most_mebibytes: u32) -> Result<DecodedFile, Error> {
    let (mut bytes, limit) = (Vec::new(), u64::from(most_mebibytes) << 20);
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| Error::unreadable(path, &error))?;
    let name = path.display().to_string();
    let too_large = bytes.len() as u64 > limit;
    match if too_large { Err(msg!("error-too-large", most_mebibytes)) } else { decode(&bytes) } {
        Ok(text) => Ok(DecodedFile { name, text }),
        Err(message) => Err(Error::InFile(
            DecodedFile { name, text: String::new() },
            vec![Fault { span: None, message }],
        )),
    }
}

pub fn write_file(path: &Path, text: &str) -> Result<(), Error> {
    write_file_with(path, |file| file.write_all(text.as_bytes()))
}

/// Whatever goes wrong, the file is afterwards either as it was or whole and new.
pub fn write_file_with(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Error> {
    let write = || -> io::Result<()> {
        // Write through a link, and do not replace it.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        if fs::metadata(&path).is_ok_and(|file| file.permissions().readonly()) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let mut file = io::BufWriter::new(AtomicWriteFile::open(&path)?);
        fill(&mut file)?;
        file.into_inner()?.commit()
    };
    write().map_err(|error| Error::unwritable(path, &error))
}
