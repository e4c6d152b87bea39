// The part of params.h that only deep views use.

#ifdef __OPENCL_VERSION__
typedef struct DeepParams DeepParams;
typedef struct OrbitRange OrbitRange;
typedef struct OrbitPoint OrbitPoint;
typedef struct Skip Skip;
#endif

// Where a reference orbit lies in the buffers of points and skips.
struct OrbitRange {
    int first, last;
    int cut_short;  // It ended for want of room, so a tiny offset cannot outlive it.
};

struct DeepParams {
    OrbitRange view_orbit, critical_orbit;
};

struct OrbitPoint {
    Pair high, low;
};

// Many steps at once: d -> factor * 2^exponent * d, valid while d's exponent is at most radius.
struct Skip {
    Pair factor;
    int exponent, radius;
};
