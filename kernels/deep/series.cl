// Evaluates the series approximation of a view's first steps, from which each pixel starts.

#include "sampling/power.cl"

// Both are in the polynomial's unit, and without its mirrored term.
typedef struct {
    Plain value, slope;
} SeriesValue;

// By Horner's rule.
INLINE SeriesValue series_at(const Polynomial* series, Plain u) {
    Plain value = {0, 0}, slope = {0, 0};
    UNROLLED for (int term = SERIES_TERMS - 1; term >= 0; --term) {
        const Plain sum = {value.x + series->terms[term].x, value.y + series->terms[term].y};
        const Plain turned = times(slope, u);
        slope = (Plain){sum.x + turned.x, sum.y + turned.y};
        value = times(sum, u);
    }
    return (SeriesValue){value, slope};
}
