//! The tool that mines puzzles.
