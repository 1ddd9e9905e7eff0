//! Tools that train and measure the computer player.
