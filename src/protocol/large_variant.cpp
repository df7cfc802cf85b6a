#include "protocol/large_variant.h"

#include "protocol/messages.h"
#include "protocol/records.h"
#include "protocol/requests.h"

namespace goldstone::protocol {

template <class StdVariant>
LargeVariant<StdVariant>::LargeVariant() = default;
template <class StdVariant>
LargeVariant<StdVariant>::LargeVariant(const LargeVariant& other) = default;
template <class StdVariant>
LargeVariant<StdVariant>::LargeVariant(LargeVariant&& other) noexcept = default;
// The default would add the copy assignment of every alternative to each program, about 100 KB.
template <class StdVariant>
LargeVariant<StdVariant>& LargeVariant<StdVariant>::operator=(const LargeVariant& other) {
    if (this != &other) *this = LargeVariant{other};
    return *this;
}
template <class StdVariant>
LargeVariant<StdVariant>& LargeVariant<StdVariant>::operator=(LargeVariant&& other) noexcept = default;
template <class StdVariant>
LargeVariant<StdVariant>::~LargeVariant() = default;

template struct LargeVariant<Request::Variant>;
template struct LargeVariant<Message::Variant>;
template struct LargeVariant<Record::Variant>;

}  // namespace goldstone::protocol
