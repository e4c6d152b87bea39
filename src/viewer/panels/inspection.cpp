#include "viewer/panels/inspection.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <system_error>

#include "formats/scene_file.hpp"

namespace juliascope {

InspectionLog::InspectionLog(const fs::path& path) : file_(std::fopen(path.c_str(), "w")) {
    if (!file_) {
        throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
    }
}

void InspectionLog::add(const Inspection& inspection) {
    if (inspection == latest_) {
        return;
    }
    latest_ = inspection;
    nlohmann::json line{{"frame", {inspection.frame.width, inspection.frame.height}},
                        {"controls", nlohmann::json::object()},
                        {"texts", inspection.texts},
                        {"scene", formatScene(inspection.scene)},
                        {"still", inspection.still}};
    for (const auto& [name, area] : inspection.controls) {
        line["controls"][name] = {area.x, area.y, area.size.width, area.size.height};
    }
    fmt::print(file_.get(), "{}\n",
               line.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
    static_cast<void>(std::fflush(file_.get()));
}

}  // namespace juliascope
