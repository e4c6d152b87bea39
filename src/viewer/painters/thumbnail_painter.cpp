#include "viewer/painters/thumbnail_painter.hpp"

#include <algorithm>

namespace juliascope {
namespace {

constexpr const char* layerProgram = "layers.cl";
constexpr KernelName<cl::Image2D, cl_int, cl::Memory> fillLayer{"fill_layer"};

}  // namespace

ThumbnailPainter::ThumbnailPainter(ProgramLibrary& programs)
    : programs_(programs),
      worker_([this](const std::vector<Request>& requests) { drawAll(requests); }) {}

void ThumbnailPainter::show(std::vector<Request> requests) {
    for (Request& request : requests) {
        request.scene.size = size;
        request.scene.samples = std::min(request.scene.samples, 4);
    }
    if (!std::ranges::equal(requests, layers_, {}, {}, &Layer::request)) {
        layers_.clear();
        for (const Request& request : requests) {
            layers_.push_back({request});
        }
        canvas_.emplace(Canvas::Kind::Layers, size, static_cast<int>(layers_.size()));
    } else if (!resting_) {
        return;
    }
    resting_ = false;
    requests.clear();
    for (const Layer& layer : layers_) {
        if (layer.image() == nullptr && layer.request.hasFormula()) {
            requests.push_back(layer.request);
        }
    }
    worker_.post(std::move(requests));
}

void ThumbnailPainter::rest() {
    if (!std::exchange(resting_, true)) {
        worker_.post({});
    }
}

std::vector<Canvas*> ThumbnailPainter::due() {
    for (const Layer& drawn : worker_.take()) {
        for (Layer& layer : layers_) {
            if (layer.request == drawn.request && layer.image() == nullptr) {
                layer.image = drawn.image;
            }
        }
    }
    if (resting_ || std::ranges::none_of(layers_, &Layer::awaitsCopy) ||
        !programs_.prepareEmbedded(layerProgram, {})) {
        return {};
    }
    return {&*canvas_};
}

void ThumbnailPainter::paint() {
    for (int index = 0; index < std::ssize(layers_); ++index) {
        if (Layer& layer = layers_[index]; layer.awaitsCopy()) {
            programs_.compute().enqueueGrid(programs_.bind(layerProgram, fillLayer, layer.image,
                                                           index, canvas_->alias().target.memory),
                                            size, {16, 4});
            layer.copied = true;
        }
    }
}

void ThumbnailPainter::dropAliases() {
    if (canvas_) {
        canvas_->setAlias({});
    }
    for (Layer& layer : layers_) {
        layer.copied = false;
    }
}

bool ThumbnailPainter::finished() const {
    return resting_ || (worker_.idle() && std::ranges::none_of(layers_, &Layer::awaitsCopy));
}

void ThumbnailPainter::drawAll(const std::vector<Request>& requests) {
    const ProgressReport report = [this](double) { worker_.yield(); };
    for (const Request& request : requests) {
        Renderer& renderer = (studio_ ? *studio_ : studio_.emplace(programs_.compute())).renderer;
        const cl::Image2D image = renderer.compute().makeImage(size, CL_MEM_READ_WRITE);
        renderer.beginPreview(request, report);
        renderer.drawTile({0, 0, size}, {image}, report);
        renderer.compute().queue().finish();
        worker_.deliver({request, image});
    }
}

}  // namespace juliascope
