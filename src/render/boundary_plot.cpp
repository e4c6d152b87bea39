#include "render/boundary_plot.hpp"

#include <algorithm>
#include <cmath>

#include "render/formulas/formula_table.hpp"
#include "render/scene_limits.hpp"

namespace juliascope {
namespace {

constexpr const char* boundaryProgram = "boundary.cl";
constexpr std::size_t rootCount = 8192;
/// How many leaves an average root may have, so that all nodes fit in `maxPoints`.
constexpr double leavesPerRoot = 64;

/// The top of the tree of preimages, cut where all pieces are about equally large. That gives the
/// work items equal shares.
struct TreeTop {
    std::vector<cl_float4> roots;
    double affordableReach = 0;
};

using FirstCriticalPoints = std::array<Complex, kernel::CRITICAL_POINTS>;

FirstCriticalPoints criticalOrbitOf(Complex seed) {
    FirstCriticalPoints orbit;
    std::ranges::generate(orbit, [seed, z = Complex()]() mutable {
        return z = std::norm(z) < 1e6 ? z * z + seed : z;
    });
    return orbit;
}

/// A point of the set, and the piece of the set that it stands for.
struct Piece {
    Piece(Complex where, double size, const FirstCriticalPoints& orbit)
        : point(where), radius(size) {
        double nearest = 1;
        for (const Complex critical : orbit) {
            nearest = std::min(nearest, std::norm(point - critical));
        }
        reach = radius / std::sqrt(std::sqrt(nearest) + radius);
    }

    Complex point;
    double radius;
    double reach;  ///< As in kernels/boundary.cl.
};

TreeTop treeTopOf(Complex seed) {
    const FirstCriticalPoints orbit = criticalOrbitOf(seed);
    // From the other preimage of the fixed point, whose own subtree would repeat the whole tree.
    std::vector<Piece> heap{{-0.5 - std::sqrt(0.25 - seed), 2, orbit}};
    double reachAtEighth = 0;
    while (heap.size() < rootCount) {
        reachAtEighth = heap.size() == rootCount / 8 ? heap.front().reach : reachAtEighth;
        std::ranges::pop_heap(heap, {}, &Piece::reach);
        const Piece largest = heap.back();
        heap.pop_back();
        // A step takes a disc of radius s about z to one of s (2|z| + s). This is the inverse.
        const Complex root = std::sqrt(largest.point - seed);
        const double norm = std::norm(root);
        const double radius = largest.radius / (std::sqrt(norm) + std::sqrt(norm + largest.radius));
        for (const Complex point : {root, -root}) {
            heap.emplace_back(point, radius, orbit);
            std::ranges::push_heap(heap, {}, &Piece::reach);
        }
    }
    // The number of pieces is a power of their size, so the last eightfold growth foretells more.
    const double reach = heap.front().reach;
    TreeTop top{{}, reach * std::pow(reach / reachAtEighth, std::log2(leavesPerRoot) / 3)};
    for (const Piece& piece : heap) {
        const kernel::Pair point = toDoublePair(piece.point).rounded;
        top.roots.push_back({{point.x, point.y, static_cast<float>(piece.radius), 0}});
    }
    return top;
}

}  // namespace

BoundaryDots BoundaryDots::of(const Scene& scene) {
    const bool onLight = scene.style.bottom().palette.at(scene.style.bottom().offset)[1] > 0.3;
    return {std::max(1, (scene.size.height + 360) / 1080),
            static_cast<std::uint8_t>(onLight ? 0 : 255)};
}

BoundaryPlot::BoundaryPlot(ProgramLibrary& programs)
    : programs_(programs),
      sum_(programs),
      roots_(programs.compute()),
      places_(programs.compute()) {}

bool BoundaryPlot::isWanted(const Scene& scene) {
    return scene.boundary && whyNoBoundary(scene).empty();
}

bool BoundaryPlot::prepare(Seconds patience) {
    const bool built = programs_.prepareEmbedded(boundaryProgram, patience);
    return sum_.prepare(patience) && built;
}

int BoundaryPlot::plot(const Scene& scene, const cl::Buffer& points) {
    const Compute& compute = programs_.compute();
    const TreeTop top = treeTopOf(scene.seed.value());
    const auto inPixels = [&](Complex offset) {
        const double height = scene.size.height;
        return toDoublePair(std::conj(scene.view.spotAtOffset(FloatExp(offset))) * height).rounded;
    };
    const double pixel = scene.view.circumscribed().span.value() / scene.equivalentRows();
    const int side = BoundaryDots::of(scene).side;
    kernel::BoundaryParams parameters{
        .seed = toDoublePair(scene.seed.value()).rounded,
        .center = toDoublePair(scene.view.center.value()).rounded,
        .real_way = inPixels(1),
        .imaginary_way = inPixels({0, 1}),
        .last_corner =
            toDoublePair(Complex(scene.size.width - side, scene.size.height - side)).rounded,
        .finest = static_cast<float>(std::max(top.affordableReach, pixel * side / 64)),
        .roots = rootCount,
        .most_visits = 1024,
        .most_points = maxPoints};
    std::ranges::transform(criticalOrbitOf(scene.seed.value()), std::begin(parameters.critical),
                           [](Complex z) { return toDoublePair(z).rounded; });
    roots_.assign(top.roots);
    places_.reserve(rootCount * sizeof(cl_int));

    constexpr KernelName<kernel::BoundaryParams, cl::Buffer, cl::Buffer, cl_int, cl::Buffer>
        walkPreimages{"walk_preimages"};
    const auto walk = [&](bool writing) {
        compute.enqueueItems(programs_.bind(boundaryProgram, walkPreimages, parameters, *roots_,
                                            *places_, static_cast<cl_int>(writing), points),
                             rootCount);
    };
    walk(false);
    sum_.enqueue(*places_, rootCount);
    walk(true);
    // OpenGL 3.3 has no indirect draw, so this one number does come to the host.
    return std::min(sum_.readTotal(), maxPoints);
}

std::vector<cl_float2> BoundaryPlot::plot(const Scene& scene) {
    while (!prepare(Seconds(1))) {
    }
    ScratchBuffer points(programs_.compute());
    points.reserve(maxPoints * sizeof(cl_float2));
    return points.read<cl_float2>(plot(scene, *points));
}

}  // namespace juliascope
