#version 330 core
// A quad that fills the viewport, over a picture that lies anywhere under it. See `Warp`.

uniform sampler2D picture;
uniform vec2 size, top_left, across, down;
out vec2 place;
flat out vec3 ground;  // The mean colour of the picture's border.

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    place = (top_left + corner.x * across + corner.y * down) / size;
    ground = vec3(0.0);
    for (int step = 0; step < 32; ++step) {
        float angle = radians(11.25 * float(step));
        ground += textureLod(picture, 0.5 + vec2(cos(angle), sin(angle)), 0.0).rgb / 32.0;
    }
    gl_Position = vec4(2.0 * corner.x - 1.0, 1.0 - 2.0 * corner.y, 0.0, 1.0);
}
