#include "display/dots.hpp"

namespace juliascope {

void Dots::draw(const Canvas& vertices, Size frame, int side, float grey) const {
    shader_.use();
    glUniform2f(shader_.uniform("frame"), static_cast<float>(frame.width),
                static_cast<float>(frame.height));
    glUniform1f(shader_.uniform("side"), static_cast<float>(side));
    glUniform1f(shader_.uniform("grey"), grey);
    glPointSize(static_cast<float>(side));
    glBindVertexArray(*attributes_);
    vertices.bind();
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
    glDrawArrays(GL_POINTS, 0, vertices.vertexCount);
}

}  // namespace juliascope
