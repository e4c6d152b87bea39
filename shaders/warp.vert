#version 330 core
// A quad that fills the viewport, over a picture that lies anywhere under it. See `Warp`.

uniform vec2 size, top_left, across, down;
out vec2 place;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    place = (top_left + corner.x * across + corner.y * down) / size;
    gl_Position = vec4(2.0 * corner.x - 1.0, 1.0 - 2.0 * corner.y, 0.0, 1.0);
}
