// The most work items in one group of a launch by `enqueueItems`.
#define LARGEST_ROW_GROUP 128

// The number of a work item in a launch by `enqueueItems`, which folds a long row into two axes.
int item_number(void) {
    return (int)(get_global_id(1) * get_global_size(0) + get_global_id(0));
}
