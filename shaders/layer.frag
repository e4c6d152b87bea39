#version 330 core

uniform sampler2DArray layers;
uniform int layer;
in vec2 place;
out vec4 color;

void main() {
    color = texture(layers, vec3(place, layer));
}
