#version 330 core
// How a picture is looked up when its pixels are large. One tap would show their squares.

uniform sampler2D picture;

vec3 look_up(vec2 place, vec2 size) {
    vec2 one = vec2(0.6, 0.3) / size, other = vec2(-0.3, 0.6) / size;
    return 0.25 * (texture(picture, place + one).rgb + texture(picture, place - one).rgb +
                   texture(picture, place + other).rgb + texture(picture, place - other).rgb);
}
