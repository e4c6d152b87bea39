#version 430 core
// For `bench`: the textbook loop and the smooth colouring, in OpenGL's own compute language.

layout(local_size_x = 8, local_size_y = 16) in;
layout(rgba8, binding = 0) writeonly uniform image2D picture;
layout(std430, binding = 0) readonly buffer Palette { vec4 palette[]; };
layout(location = 0) uniform vec2 seed;
layout(location = 1) uniform vec2 center;
layout(location = 2) uniform float span;
layout(location = 3) uniform int limit;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    vec2 size = vec2(imageSize(picture));
    vec2 z = center + (vec2(pixel) + 0.5 - 0.5 * size) * vec2(span, -span) / size.y;
    int count = 0;
    while (count < limit && dot(z, z) <= 65536.0) {
        z = vec2(z.x * z.x + (seed.x - z.y * z.y), (z.x + z.x) * z.y + seed.y);
        ++count;
    }
    vec3 color = vec3(0.0);
    if (dot(z, z) > 65536.0) {
        float smooth_count = float(count) + 5.0 - log2(log2(dot(z, z)));
        float place = fract(0.2 * log2(smooth_count + 6.0) - 0.634) * float(palette.length() - 1);
        color = mix(palette[int(place)].rgb, palette[int(place) + 1].rgb, fract(place));
    }
    imageStore(picture, pixel, vec4(color, 1.0));
}
