//! Accounts, results and statistics.
