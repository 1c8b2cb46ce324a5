//! Reads SVG files as a browser would.
