#include "viewer/painters/thumbnail_painter.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/native/scene_file.hpp"
#include "platform/disk.hpp"
#include "platform/process.hpp"

namespace juliascope {
namespace {

constexpr CacheLimits cacheLimits{.items = 400, .bytes = std::uintmax_t{64} << 20};
constexpr const char* layerProgram = "thumbnail.cl";
constexpr KernelName<cl::Image2D, cl_int, cl_int, cl_int, cl::Memory> fillLayer{"fill_layer"};
constexpr std::size_t mostKept = 96;
constexpr double firstTurnSeconds = 2;

class TurnIsOver : public std::exception {};

Scene asThumbnail(Scene scene, Size size) {
    scene.size = size;
    scene.samples = std::min(scene.samples, 4);
    return scene;
}

}  // namespace

ThumbnailPainter::ThumbnailPainter(ProgramLibrary& programs)
    : programs_(programs), worker_([this](const Job& job) { drawAll(job); }) {}

void ThumbnailPainter::show(std::vector<Request> requests, const Options& options) {
    for (Request& request : requests) {
        request.scene = asThumbnail(std::move(request.scene), options.each);
    }
    if (!std::ranges::equal(requests, thumbnails_, {}, {}, &Thumbnail::request)) {
        thumbnails_.clear();
        for (const Request& request : requests) {
            const auto kept = std::ranges::find(drawn_, request, &Thumbnail::request);
            thumbnails_.push_back(kept != drawn_.end() ? *kept : Thumbnail{request});
        }
        canvas_.emplace(Canvas::Kind::TextureArray, options.each,
                        static_cast<int>(thumbnails_.size()));
    } else if (!resting_) {
        return;
    }
    resting_ = false;
    Job job{.folder = options.folder};
    for (const Thumbnail& thumbnail : thumbnails_) {
        if (!thumbnail.isFinal() && thumbnail.request.hasFormula()) {
            job.unfinished.push_back(thumbnail);
        }
    }
    worker_.post(std::move(job));
}

std::optional<int> ThumbnailPainter::layerOf(Scene scene) const {
    scene = asThumbnail(std::move(scene), canvas_ ? canvas_->size() : size);
    const auto layer = std::ranges::find_if(thumbnails_, [&](const Thumbnail& each) {
        return each.copied && each.request.scene == scene;
    });
    return layer != thumbnails_.end() ? std::optional(static_cast<int>(layer - thumbnails_.begin()))
                                      : std::nullopt;
}

void ThumbnailPainter::rest() {
    if (!std::exchange(resting_, true)) {
        worker_.post({});
    }
}

std::vector<Canvas*> ThumbnailPainter::due() {
    for (const Thumbnail& drawn : worker_.take()) {
        drawn_.push_front(drawn);
        drawn_.resize(std::min(drawn_.size(), mostKept));
        for (Thumbnail& thumbnail : thumbnails_) {
            if (thumbnail.request == drawn.request && !thumbnail.isFinal()) {
                thumbnail = drawn;
            }
        }
    }
    if (resting_ || std::ranges::none_of(thumbnails_, &Thumbnail::awaitsCopy) ||
        !programs_.prepareEmbedded(layerProgram, {})) {
        return {};
    }
    return {&*canvas_};
}

void ThumbnailPainter::paint() {
    for (int index = 0; index < std::ssize(thumbnails_); ++index) {
        if (Thumbnail& thumbnail = thumbnails_[index]; thumbnail.awaitsCopy()) {
            const Size each = canvas_->size();
            programs_.compute().enqueueGrid(
                programs_.bind(layerProgram, fillLayer, thumbnail.image, index, each.width,
                               each.height, canvas_->alias().target.memory),
                each, {16, 4});
            thumbnail.copied = true;
        }
    }
}

void ThumbnailPainter::dropAliases() {
    if (canvas_) {
        canvas_->setAlias({});
    }
    for (Thumbnail& thumbnail : thumbnails_) {
        thumbnail.copied = false;
    }
}

bool ThumbnailPainter::finished() const {
    return resting_ ||
           (worker_.idle() && std::ranges::none_of(thumbnails_, &Thumbnail::awaitsCopy));
}

std::string ThumbnailPainter::keyFor(const Request& request) {
    const fs::path program = programPath();
    std::error_code unknown;
    return fmt::format("{} {} {}\n{}\n{}\n", program.string(), fs::file_size(program, unknown),
                       changeTime(program), formatScene(request.scene),
                       request.formulaFile ? request.formulaFile->version : "");
}

void ThumbnailPainter::drawAll(const Job& job) {
    const std::optional<DiskCache> store =
        job.folder.empty() ? std::nullopt : std::optional(DiskCache{job.folder, cacheLimits});
    // Those that are kept show first.
    std::deque<std::pair<Thumbnail, double>> missing;
    for (const Thumbnail& thumbnail : job.unfinished) {
        if (!store || !load(thumbnail.request, *store)) {
            missing.emplace_back(thumbnail, firstTurnSeconds);
        }
    }
    // A slow one goes to the back of the line, and gets longer on its next turn. The first such
    // one makes way for drafts of all.
    for (bool hasDrafts = false; !missing.empty(); missing.pop_front()) {
        const auto& [thumbnail, seconds] = missing.front();
        const Request& request = thumbnail.request;
        const std::optional<cl::Image2D> image =
            draw(request, missing.size() > 1 ? seconds : HUGE_VAL);
        if (!image) {
            if (!std::exchange(hasDrafts, true)) {
                for (const auto& waiting : missing) {
                    if (!waiting.first.isDraft) {
                        drawDraft(waiting.first.request);
                    }
                }
            }
            missing.emplace_back(thumbnail, 4 * seconds);
            continue;
        }
        if (store) {
            std::string pixels(4 * request.scene.size.area(), 0);
            renderer().compute().read({*image}, request.scene.size, pixels.data());
            store->keep(keyFor(request), pixels);
        }
        worker_.deliver({request, *image});
    }
}

bool ThumbnailPainter::load(const Request& request, const DiskCache& store) {
    worker_.yield();
    const std::optional<std::string> pixels = store.load(keyFor(request));
    if (pixels) {
        const Compute& compute = renderer().compute();
        const cl::Image2D image = compute.makeImage(request.scene.size, CL_MEM_READ_WRITE);
        const cl::array<cl::size_type, 3> whole{
            static_cast<cl::size_type>(request.scene.size.width),
            static_cast<cl::size_type>(request.scene.size.height), 1};
        compute.queue().enqueueWriteImage(image, CL_TRUE, {}, whole, 0, 0, pixels->data());
        compute.queue().finish();
        worker_.deliver({request, image});
    }
    return pixels.has_value();
}

void ThumbnailPainter::drawDraft(const Request& request) {
    constexpr int coarseness = 4;
    Request draft = request;
    const Size whole = request.scene.size;
    draft.scene.size = {divideUp(whole.width, coarseness), divideUp(whole.height, coarseness)};
    draft.scene.samples = 1;
    if (const std::optional<cl::Image2D> image = draw(draft, 2 * firstTurnSeconds)) {
        worker_.deliver({.request = request, .image = *image, .isDraft = true});
    }
}

std::optional<cl::Image2D> ThumbnailPainter::draw(const Request& request, double seconds) try {
    const Compute& compute = renderer().compute();
    cl::Image2D image = compute.makeImage(request.scene.size, CL_MEM_READ_WRITE);
    renderer().beginPreview(request, [this](double) { worker_.yield(); });
    renderer().drawTile({0, 0, request.scene.size}, {image}, [&, watch = Stopwatch()](double) {
        worker_.yield();
        if (watch.seconds() > seconds) {
            throw TurnIsOver();
        }
    });
    compute.queue().finish();
    return image;
} catch (const TurnIsOver&) {
    return std::nullopt;
}

Renderer& ThumbnailPainter::renderer() {
    return (studio_ ? *studio_ : studio_.emplace(programs_.compute())).renderer;
}

}  // namespace juliascope
