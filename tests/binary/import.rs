//! `tiltyard import`, on invented monsters.
