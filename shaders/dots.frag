#version 330 core

uniform float grey;
out vec4 color;

void main() {
    color = vec4(vec3(grey), 1.0);
}
