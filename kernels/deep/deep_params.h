// The part of params.h that only deep views use.

#ifdef __OPENCL_VERSION__
typedef struct DeepParams DeepParams;
typedef struct OrbitRange OrbitRange;
typedef struct OrbitPoint OrbitPoint;
typedef struct Polynomial Polynomial;
typedef struct SeriesApproximation SeriesApproximation;
typedef struct BlaLayout BlaLayout;
#endif

enum {
    SERIES_TERMS = 8,
    BLA_ENTRY_BYTES = 16,
    // A formula's pixel needs no reference once the steps have magnified it beyond 2 to this.
    GROWN_EXPONENT = -14
};

// Where a reference orbit of a power lies in the buffers of points and of BLA nodes.
struct OrbitRange {
    int first, last;
    int cut_short;      // It ended for want of room, so a point that still needs it is UNKNOWN.
    int trap_exponent;  // An offset that comes to its end with at most this exponent never escapes.
};

// 2^exponent (mirrored conj(u) + terms[0] u + terms[1] u^2 + ...)
struct Polynomial {
    int exponent;
    Pair mirrored;
    Pair terms[SERIES_TERMS];
};

// The series approximation of the first `count` steps, which the host takes for the whole view.
// A point that starts u from the reference, in the frame's units, is then `offset` from it.
struct SeriesApproximation {
    int count;
    int index;           // Of the entry of the view's orbit that they lead to.
    int slope_exponent;  // Of the squared derivative by z so far.
    // For a formula that is no power.
    int replayed;   // The entries before that one which colourings should look at.
    int has_grown;  // No point needs the reference any more.
    float lowest_level;
    Polynomial offset, previous;
};

// The entries of the BLA buffer at which its tables start. The BlaNodes come first.
struct BlaLayout {
    int first_length, first_b, first_mirrored_a, first_mirrored_b, first_record, first_constant;
};

struct DeepParams {
    BlaLayout tables;
    SeriesApproximation series;
    // Of a pixel over a nominal step to the right. It is no larger than in a frame of 2160 rows,
    int pixel_exponent;
    int spare_exponent;  // and the frame's own pixels are larger by this.
    int grown_exponent;  // A formula's GROWN_EXPONENT, or more.
    // For a power.
    OrbitRange view_orbit, critical_orbit;
    int restart;       // The index of the point that follows 0.
    float grown_norm;  // A point whose offset has a larger square no longer needs a reference.
    // An offset is kept as mantissa and exponent while its exponent is at most the first, and goes
    // back to that form when its square falls below the second. In between the exponent is 0.
    int tiny_exponent;
    float tiny_again_norm;
    // A point rebases when its squared distance from 0 is below this many times its offset's.
    float rebasing_ratio;
    int float_float;                               // Offsets are in float-float.
    Pair seed_low, center_low, right_low, up_low;  // The rest of those in FrameParams.
};

// In float-float, this is a mantissa, whose exponent is in the BlaNode of the same index.
struct OrbitPoint {
    Pair high, low;
};

// A floatexp. Some hold only for an offset whose exponent is at most `radius`.
struct Coefficient {
    Pair mantissa;
    int exponent, radius;
};

// A bilinear approximation (BLA) takes many steps at once: d -> A d + B e, where d is the point's
// offset and e the seed's. The BLAs form a binary tree in order: the BLA of `length` entries from
// the entry `index` belongs to the node index + length / 2 - 1. The tables of B, of the lengths
// and of the parts for conj(d) and conj(e) have the same numbering.
struct BlaNode {
    struct Coefficient point;  // The reference's Z. The step from there is linear in its radius.
    struct Coefficient a;
};

struct BlaLength {
    int steps;
    int unused[3];
};

// The record of an entry of a power with a fold. Either part of Z may be far smaller than the
// other.
struct PointParts {
    Pair mantissas;
    int x_exponent, y_exponent;
};

// The record of an entry of any other formula has these slots. All but the first two hold a
// Coefficient.
enum {
    JUNCTION_SLOT,
    LIMITS_SLOT,
    CRITICAL_OFFSET_SLOT,  // Of Z from the points that its two links lead to.
    CUT_OFFSET_SLOT,
    PREVIOUS_SLOT,  // The point before Z.
    // The step without the formula. If it is analytic in z alone, these are its Taylor terms in d,
    // and those of e and e d. Otherwise they are those of d, of the offset before and of e, each
    // followed by that of its conjugate.
    FIRST_TERM_SLOT,
    TAYLOR_TERMS = 4,
    TERM_SLOTS = 6,
    FIRST_NODE_SLOT = FIRST_TERM_SLOT + TERM_SLOTS  // See render/deep/record_layout.hpp.
};

enum {
    NO_LINK = -1,
    IS_LAST = 1,
    FORCES_LINK = 2,   // All pixels take the one to the critical point.
    TRAP_IS_FINE = 4,  // Plain floats would miss the cycle.
    IN_LEAP = 8        // Only a BLA can pass it.
};

// Where a pixel can go from an entry, other than to the next.
struct Junction {
    int to_critical_point, across_cut;
    int longest_bla;
    int flags;
};

// All are exponents.
struct StepLimits {
    int radius, seed_radius;  // Within these the record's terms hold.
    int noise;                // The rules round as if the step multiplied the offset by this.
    int trap_radius;          // An orbit with a smaller offset has settled.
};
