//! Empty: the manifest beside it does the work.
