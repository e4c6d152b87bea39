#include "display/quad.hpp"

namespace juliascope {

Quad::Quad() {
    glSamplerParameteri(*smoothly_, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glSamplerParameteri(*smoothly_, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glSamplerParameteri(*smoothly_, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(*smoothly_, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void Quad::draw(const Canvas& picture) const {
    picture_.use();
    picture.bind();
    glBindVertexArray(*noAttributes_);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void Quad::draw(const Canvas& picture, const Warp& warp) const {
    const bool fades = warp.borderWidth > 0;
    const Shader& shader = (fades ? faded_ : padded_).at(warp.soft ? 1 : 0);
    shader.use();
    const auto setPair = [&](const char* name, Warp::Position value) {
        glUniform2f(shader.uniform(name), static_cast<float>(value.real()),
                    static_cast<float>(value.imag()));
    };
    setPair("size", Warp::Position(picture.size().width, picture.size().height));
    setPair("top_left", warp.topLeft);
    setPair("across", warp.across);
    setPair("down", warp.down);
    if (fades) {
        setPair("disc_center", warp.discCenter);
        setPair("fade_rates", {1 / warp.borderWidth, 1 / warp.rimWidth});
        glUniform1f(shader.uniform("disc_radius"), static_cast<float>(warp.discRadius));
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    }
    picture.bind();
    glBindSampler(0, *smoothly_);
    glBindVertexArray(*noAttributes_);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glBindSampler(0, 0);
    glDisable(GL_BLEND);
}

void Quad::drawLayer(const Canvas& layers, int layer) const {
    layer_.use();
    glUniform1i(layer_.uniform("layer"), layer);
    layers.bind();
    glBindVertexArray(*noAttributes_);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace juliascope
