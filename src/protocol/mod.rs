//! Messages between programs: parsing and printing only.

pub mod gomocup;
