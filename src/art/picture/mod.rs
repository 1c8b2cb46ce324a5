//! Prepares photos, scans and clip art.
