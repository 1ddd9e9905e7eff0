//! Serves the computer player as a Gomocup brain.
