#pragma once

#include <map>

#include "formula/offset_form.hpp"
#include "kernels/params.h"

namespace juliascope {

/// Where the record of a reference step holds the value of each node that the kernel cannot work
/// out for itself. A logarithm has a second slot, for the imaginary part of its operand.
std::map<NodeId, int> slotsOf(const Graph& graph, const OffsetRoutine& routine);

/// The slots of each record.
int recordLength(const OffsetForm& form);

}  // namespace juliascope
