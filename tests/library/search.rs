//! Paths, distances and regions.
