//! The two ways in which a file is touched.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use super::{DecodedFile, Error, TextEncoding};
use crate::message::msg;
use crate::notation::Fault;

pub fn read_file(
    path: &Path,
    most_mebibytes: u32,
    encoding: TextEncoding,
) -> Result<DecodedFile, Error> {
    decode_file(path, &read_bytes(path, most_mebibytes)?, most_mebibytes, encoding)
}

/// For a file that is not text.
pub fn read_whole(path: &Path, most_mebibytes: u32) -> Result<Vec<u8>, Error> {
    let bytes = read_bytes(path, most_mebibytes)?;
    if is_too_large(&bytes, most_mebibytes) {
        Err(msg!("error-too-large", most_mebibytes).into())
    } else {
        Ok(bytes)
    }
}

/// Of a file that is too large, one byte more than the limit.
pub(super) fn read_bytes(path: &Path, most_mebibytes: u32) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take((u64::from(most_mebibytes) << 20) + 1).read_to_end(&mut bytes))
        .map_err(|error| Error::unreadable(path, &error))?;
    Ok(bytes)
}

pub(super) fn is_too_large(bytes: &[u8], most_mebibytes: u32) -> bool {
    bytes.len() as u64 > u64::from(most_mebibytes) << 20
}

pub(super) fn decode_file(
    path: &Path,
    bytes: &[u8],
    most_mebibytes: u32,
    encoding: TextEncoding,
) -> Result<DecodedFile, Error> {
    let name = path.display().to_string();
    let (text, fault) = match is_too_large(bytes, most_mebibytes) {
        true => (String::new(), Some(msg!("error-too-large", most_mebibytes))),
        false => encoding.decode(bytes),
    };
    match fault {
        None => Ok(DecodedFile { name, text }),
        Some(message) => Err(Error::InFile(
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
        // The lock tells a sweep that this temporary file is in use. Not every disk has locks.
        let _ = file.get_ref().try_lock();
        fill(&mut file)?;
        file.into_inner()?.commit()
    };
    write().map_err(|error| Error::unwritable(path, &error))
}
