#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "formula/graph.hpp"

namespace juliascope {

/// One move of an orbit: the next point, and whether the orbit ends there.
struct OffsetRoutine {
    NodeId result = 0;
    NodeId test = 0;
    /// The nodes that differ between neighbouring orbits, in order: those of the result alone,
    std::vector<NodeId> resultSteps;
    std::vector<NodeId> steps;  ///< and those of the test too.
};

/// A formula as a deep view needs it. It is rewritten in the few operations that have a rule for
/// the offset between neighbouring orbits; kernels/deep/formulas/rules.cl has those rules. A
/// comparison is one of a difference with 0, and the only whole power is the square.
class OffsetForm {
public:
    /// In the two routines together. More would keep a compiler busy for minutes.
    static constexpr std::size_t mostOperations = 240;

    /// Nodes of the formula's own graph.
    struct Source {
        NodeId step = 0;
        NodeId test = 0;
        bool bringsInfinityBack = false;
        bool testsStart = true;
        /// Only for the parameter plane, where the seed differs between neighbouring orbits.
        std::optional<NodeId> start;
        std::optional<NodeId> startCorrection;
    };
    /// Throws InputError if the graph has no room.
    OffsetForm(const Graph& written, const Source& source);

    Graph graph;
    bool seedVaries = false;
    /// From the pixel, which is its input z, to the first point. If that is a critical point which
    /// has to be searched for, the input `previous` holds the one of the reference orbit.
    OffsetRoutine start;
    OffsetRoutine step;
    /// The nodes that are the same for all orbits, in order. The seed may be one of them.
    std::vector<NodeId> constants;

    /// As 1/z does. A pole is then a point like any other, and may be a critical one.
    bool bringsInfinityBack = false;
    bool isAnalytic = true;  ///< Both results are, in all that varies.

    [[nodiscard]] bool varies(NodeId id) const {
        return seedVaries ? !graph[id].isUniform() : graph[id].followsOrbit();
    }
    /// log2 of how large an offset from a point of that size must be, to be of ordinary size.
    [[nodiscard]] double log2OrdinaryAt(double log2Size) const {
        return (bringsInfinityBack ? 2 : 1) * std::max(log2Size, 0.0);
    }
    [[nodiscard]] bool remembers() const { return graph[step.result].uses(Op::Previous); }
    [[nodiscard]] std::size_t operationCount() const {
        return start.steps.size() + step.steps.size();
    }

private:
    [[nodiscard]] OffsetRoutine routineOf(NodeId result, NodeId test) const;
};

}  // namespace juliascope
