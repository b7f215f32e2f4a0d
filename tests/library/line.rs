//! Lines, and what a robot does with them.
