#include "web/site.h"

#include <array>

#include "core/phrase.h"
#include "core/secret.h"
#include "web/guards.h"
#include "web/gzip.h"
#include "web/phrasebook.h"
#include "web/system.h"

namespace goldstone::web {
namespace {

Response in_both_languages(int status, const Phrase& phrase) {
    return plain_response(status, phrase.english() + "\n" + phrase.in(Language::Chinese));
}

Response with_header(Response response, const std::string& name, std::string value) {
    response.headers[name] = std::move(value);
    return response;
}

DeferredResponse deferred(const Site::Handler& handler, const Request& request) {
    return [handler, request] {
        Response response = handler(request);
        add_security_headers(response, request.header("host"));
        return response;
    };
}

}  // namespace

std::string content_type(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, const char*>, 10> types{{
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".svg", "image/svg+xml"},
        {".webmanifest", "application/manifest+json"},
        {".json", "application/json"},
        {".csv", "text/csv; charset=utf-8"},
        {".sgf", "application/x-go-sgf"},
        {".zip", "application/zip"},
        {".gz", "application/gzip"},
    }};
    for (const auto& [ending, type] : types) {
        if (name.ends_with(ending)) return type;
    }
    return "application/octet-stream";
}

Language language_of(const Request& request) {
    const std::string asked = form_value(request.query(), "lang");
    // Browsers list their languages in order of preference.
    const std::string preferred = asked.empty() ? lower_case(request.header("accept-language")) : asked;
    return preferred.find("zh") < preferred.find("en") ? Language::Chinese : Language::English;
}

Response typed_response(int status, std::string_view name, std::string body) {
    return {status, {{"Content-Type", content_type(name)}}, std::move(body)};
}

Response with_etag(Response response) {
    response.headers["ETag"] = '"' + hash_secret(response.body).substr(0, 20) + '"';
    response.headers["Cache-Control"] = "no-cache";
    return response;
}

Response not_modified_if_cached(const Response& response, const Request& request) {
    const bool cached = request.header("if-none-match").find(response.headers.at("ETag")) != std::string_view::npos;
    return cached ? Response{304, response.headers} : response;
}

Site::Site(std::span<const PageFile> files, std::vector<std::string> names, Handler data, Handler app)
    : names_{std::move(names)}, data_{std::move(data)}, app_{std::move(app)} {
    for (const PageFile& file : files) add(file.name, std::string{file.bytes});
    add("zh.json", chinese_phrasebook());
    add("refusals.json", refusals_by_code());
}

void Site::add(std::string_view name, std::string bytes) {
    const Headers headers{{"Content-Type", content_type(name)}, {"Vary", "Accept-Encoding"}};
    File& file = files_["/" + std::string{name}];
    file.gzipped = with_header(with_etag({200, headers, gzipped(bytes)}), "Content-Encoding", "gzip");
    file.plain = with_etag({200, headers, std::move(bytes)});
}

void Site::set_public_url(std::string url) {
    names_.push_back(without_port(url.substr(url.rfind('/') + 1)));
    public_url_ = std::move(url);
}

// The computer's names are looked up for each request, because a laptop's change with the network that it is on.
bool Site::accepts_host(std::string_view host) const {
    return is_numeric_host(host) || is_own_host(host, {computer_name(), search_domains(resolver_settings()), names_});
}

Answer Site::operator()(const Request& request) const {
    const std::string_view host = request.header("host");
    if (!accepts_host(host)) {
        Response refusal = in_both_languages(
            403, Phrase("This host does not go by that name. Use the address on its screen, or start it with "
                        "--web-name and the name."));
        add_security_headers(refusal, {});
        return refusal;
    }
    Answer answer = route(request);
    if (auto* response = std::get_if<Response>(&answer)) add_security_headers(*response, host, public_url_);
    return answer;
}

Answer Site::route(const Request& request) const {
    // A proxy may have replaced the Host with its own way to us.
    if (!is_own_origin(request.header("origin"), request.header("host")) && request.header("origin") != public_url_)
        return in_both_languages(403, Phrase("Other web sites may not use this host."));

    const std::string_view path = request.path();
    const bool is_form = path == "/data/";
    if (request.method != "GET" && request.method != "HEAD" && !(is_form && request.method == "POST")) {
        return with_header(plain_response(405, "That method is not allowed here."), "Allow",
                           is_form ? "GET, HEAD, POST" : "GET, HEAD");
    }
    if (path == "/ws") {
        if (request.method == "GET" && lower_case(request.header("upgrade")) == "websocket") return Upgrade{};
        return with_header(plain_response(426, "This address is for a WebSocket."), "Upgrade", "websocket");
    }
    if (path == "/data") return with_header(plain_response(302, "See /data/"), "Location", "/data/");
    if (path.starts_with("/data/")) return deferred(data_, request);
    if (app_ && (path == "/get" || path.starts_with("/get/"))) return deferred(app_, request);
    const auto file = files_.find(path == "/" ? "/index.html" : path);
    if (file == files_.end()) return in_both_languages(404, Phrase("There is nothing at this address."));
    const bool takes_gzip = request.header("accept-encoding").find("gzip") != std::string_view::npos;
    return not_modified_if_cached(takes_gzip ? file->second.gzipped : file->second.plain, request);
}

}  // namespace goldstone::web
