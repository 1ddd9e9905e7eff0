//! Forced wins, hints and reviews.
