#version 330 core
// How a picture is looked up when its pixels are small.

uniform sampler2D picture;

vec3 look_up(vec2 place, vec2 size) {
    return texture(picture, place).rgb;
}
