#include "render/edge_list.hpp"

#include "kernels/params.h"

namespace juliascope {
namespace {

constexpr const char* edgeProgram = "edges.cl";

}  // namespace

EdgeList::EdgeList(ProgramLibrary& programs)
    : programs_(programs),
      sum_(programs),
      marks_(programs.compute()),
      offsets_(programs.compute()),
      pixels_(programs.compute()) {}

EdgeList::~EdgeList() {
    // The driver may still be about to write length_. The C call cannot throw.
    if (lengthArrived_() != nullptr) {
        clWaitForEvents(1, &lengthArrived_());
    }
}

bool EdgeList::prepare(Seconds patience) {
    const bool built = programs_.prepareEmbedded(edgeProgram, patience);
    return sum_.prepare(patience) && built;
}

void EdgeList::enqueue(const cl::Buffer& colors, Size size, int rows, int threshold) {
    const Compute& compute = programs_.compute();
    const std::size_t runs = Size{divideUp<int>(size.width, kernel::MARK_RUN), rows}.area();
    marks_.reserve(runs * sizeof(cl_uint));
    offsets_.reserve(runs * sizeof(cl_int));
    pixels_.reserve(Size{size.width, rows}.area() * sizeof(cl_int));

    cl::Kernel& mark = programs_.kernel(edgeProgram, "mark_edges");
    setArguments(mark, colors, size.width, size.height, rows, threshold, *marks_, *offsets_);
    compute.enqueueItems(mark, runs);
    sum_.enqueue(*offsets_, runs);
    cl::Kernel& list = programs_.kernel(edgeProgram, "list_edges");
    setArguments(list, *marks_, *offsets_, size.width, rows, *pixels_);
    compute.enqueueItems(list, runs);
    compute.queue().enqueueReadBuffer(length(), CL_FALSE, 0, sizeof length_, &length_, nullptr,
                                      &lengthArrived_);
}

std::optional<int> EdgeList::lengthIfKnown() const {
    const bool arrived = lengthArrived_() != nullptr &&
                         lengthArrived_.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>() == CL_COMPLETE;
    return arrived ? std::optional(length_) : std::nullopt;
}

}  // namespace juliascope
