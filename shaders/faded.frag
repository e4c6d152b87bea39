#version 330 core
// A picture that fades out towards its border, and towards the rim of the disc that has samples.

uniform vec2 size, disc_center, fade_rates;
uniform float disc_radius;
in vec2 place;
out vec4 color;

vec3 look_up(vec2 place, vec2 size);

void main() {
    vec2 pixel = place * size;
    vec2 inside = min(pixel, size - pixel);
    vec2 depths = vec2(min(inside.x, inside.y), disc_radius - distance(pixel, disc_center));
    vec2 shares = clamp(depths * fade_rates, 0.0, 1.0);
    color = vec4(look_up(place, size), shares.x * shares.y);
}
