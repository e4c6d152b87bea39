// `run_offset` by central differences, for a back end that has only the step.

INLINE Inputs nudged(Inputs in, part reach) {
    const Number by = real_number(reach);
    in.z = op_add(in.z, op_multiply_real(in.z_offset, by));
    in.previous = op_add(in.previous, op_multiply_real(in.previous_offset, by));
    in.c = op_add(in.c, op_multiply_real(in.c_offset, by));
    return in;
}

INLINE Number run_offset(Formula formula, Inputs in) {
    const part reach = NUDGE * (fabs(in.z.x) + fabs(in.z.y) + 0.05f);
    const Number ahead = run_step(formula, nudged(in, reach));
    const Number behind = run_step(formula, nudged(in, -reach));
    return op_divide_real(op_subtract(ahead, behind), real_number(2 * reach));
}
