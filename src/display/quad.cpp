#include "display/quad.hpp"

namespace juliascope {

void Quad::draw(const Canvas& picture) const {
    picture_.use();
    picture.bind();
    glBindVertexArray(*noAttributes_);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void Quad::drawLayer(const Canvas& layers, int layer) const {
    layer_.use();
    glUniform1i(layer_.uniform("layer"), layer);
    layers.bind();
    glBindVertexArray(*noAttributes_);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace juliascope
