#version 330 core
// A picture with plain ground beyond its border, where its last pixels would be drawn out to stripes.

uniform vec2 size;
in vec2 place;
flat in vec3 ground;
out vec4 color;

vec3 look_up(vec2 place, vec2 size);

void main() {
    vec2 beyond = (abs(place - 0.5) - 0.5) * size;
    float share = clamp(0.25 * max(beyond.x, beyond.y), 0.0, 1.0);
    color = vec4(mix(look_up(place, size), ground, share), 1.0);
}
