//! Reads records from files.
