//! Work in the background, on a fixed number of threads.

mod task;
mod threads;

pub use task::{AnyTask, Job, Task};
pub use threads::{Priority, Workers};
