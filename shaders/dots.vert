#version 330 core

// Square dots, each given by its top left pixel.
layout(location = 0) in vec2 corner;
uniform vec2 frame;
uniform float side;

void main() {
    vec2 place = (corner + 0.5 * side) / frame;
    gl_Position = vec4(2.0 * place.x - 1.0, 1.0 - 2.0 * place.y, 0.0, 1.0);
}
