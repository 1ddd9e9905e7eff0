//! Everything that touches the terminal, files, threads, processes or sockets.

pub mod brain_server;
pub mod records;
