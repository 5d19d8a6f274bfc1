#include "web_push.h"

#include <jansson.h>
#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/param_build.h>
#include <sodium.h>
#include <string.h>

enum { POINT_SIZE = 65, SCALAR_SIZE = 32, AUTH_SIZE = 16, TAG_SIZE = 16, DIGEST_SIZE = 32 };
enum { HEADER_SIZE = PUSH_SALT_SIZE + 4 + 1 + POINT_SIZE };

#define BASE64URL sodium_base64_VARIANT_URLSAFE_NO_PADDING

// Some browsers pad it.
static bool decode(unsigned char *out, size_t size, const char *text) {
    size_t decoded = 0;
    return sodium_base642bin(out, size, text, strlen(text), "=", &decoded, NULL, BASE64URL) == 0 &&
           decoded == size;
}

bool private_key_new(PrivateKey *out) {
    EVP_PKEY *key = EVP_EC_gen("P-256");
    BIGNUM *scalar = NULL;
    bool done = key && EVP_PKEY_get_bn_param(key, OSSL_PKEY_PARAM_PRIV_KEY, &scalar) &&
                BN_bn2binpad(scalar, out->bytes, SCALAR_SIZE) == SCALAR_SIZE;
    BN_clear_free(scalar);
    EVP_PKEY_free(key);
    return done;
}

static bool public_point(unsigned char out[POINT_SIZE], const PrivateKey *key) {
    EC_GROUP *curve = EC_GROUP_new_by_curve_name(NID_X9_62_prime256v1);
    EC_POINT *point = curve ? EC_POINT_new(curve) : NULL;
    BIGNUM *scalar = BN_bin2bn(key->bytes, SCALAR_SIZE, NULL);
    bool done =
        point && scalar && EC_POINT_mul(curve, point, scalar, NULL, NULL, NULL) &&
        EC_POINT_point2oct(curve, point, POINT_CONVERSION_UNCOMPRESSED, out, POINT_SIZE, NULL) == POINT_SIZE;
    BN_clear_free(scalar);
    EC_POINT_free(point);
    EC_GROUP_free(curve);
    return done;
}

bool public_key_text(char out[PUBLIC_KEY_TEXT_SIZE], const PrivateKey *key) {
    unsigned char point[POINT_SIZE];
    return public_point(point, key) &&
           sodium_bin2base64(out, PUBLIC_KEY_TEXT_SIZE, point, sizeof point, BASE64URL);
}

// `private_key` may be NULL. OpenSSL refuses a point that is not on the curve.
static EVP_PKEY *import_key(const unsigned char point[POINT_SIZE], const PrivateKey *private_key) {
    OSSL_PARAM_BLD *builder = OSSL_PARAM_BLD_new();
    BIGNUM *scalar = private_key ? BN_bin2bn(private_key->bytes, SCALAR_SIZE, NULL) : NULL;
    bool is_built =
        builder && *point == POINT_CONVERSION_UNCOMPRESSED &&
        OSSL_PARAM_BLD_push_utf8_string(builder, OSSL_PKEY_PARAM_GROUP_NAME, "P-256", 0) &&
        OSSL_PARAM_BLD_push_octet_string(builder, OSSL_PKEY_PARAM_PUB_KEY, point, POINT_SIZE) &&
        (!private_key || (scalar && OSSL_PARAM_BLD_push_BN(builder, OSSL_PKEY_PARAM_PRIV_KEY, scalar)));
    OSSL_PARAM *parameters = is_built ? OSSL_PARAM_BLD_to_param(builder) : NULL;
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_name(NULL, "EC", NULL);
    EVP_PKEY *key = NULL;
    if (parameters && context && EVP_PKEY_fromdata_init(context) > 0)
        EVP_PKEY_fromdata(context, &key, private_key ? EVP_PKEY_KEYPAIR : EVP_PKEY_PUBLIC_KEY, parameters);
    EVP_PKEY_CTX_free(context);
    OSSL_PARAM_free(parameters);
    BN_clear_free(scalar);
    OSSL_PARAM_BLD_free(builder);
    return key;
}

bool push_keys_are_sound(const char *public_key, const char *auth) {
    unsigned char point[POINT_SIZE], secret[AUTH_SIZE];
    EVP_PKEY *key = decode(point, sizeof point, public_key) && decode(secret, sizeof secret, auth)
                        ? import_key(point, NULL)
                        : NULL;
    bool is_sound = key;
    EVP_PKEY_free(key);
    return is_sound;
}

static bool agree(unsigned char secret[SCALAR_SIZE], const PrivateKey *key,
                  const unsigned char ours[POINT_SIZE], const unsigned char theirs[POINT_SIZE]) {
    EVP_PKEY *own = import_key(ours, key), *peer = import_key(theirs, NULL);
    EVP_PKEY_CTX *context = own && peer ? EVP_PKEY_CTX_new(own, NULL) : NULL;
    size_t size = SCALAR_SIZE;
    bool done = context && EVP_PKEY_derive_init(context) > 0 && EVP_PKEY_derive_set_peer(context, peer) > 0 &&
                EVP_PKEY_derive(context, secret, &size) > 0;
    EVP_PKEY_CTX_free(context);
    EVP_PKEY_free(own);
    EVP_PKEY_free(peer);
    return done;
}

// One block of HKDF, as RFC 8291 spells it out. `info` ends with the block's number, 1. Salts have 16 bytes.
static bool hkdf(unsigned char out[DIGEST_SIZE], const unsigned char *salt,
                 const unsigned char input[DIGEST_SIZE], const void *info, size_t info_size) {
    unsigned char key[DIGEST_SIZE];
    return HMAC(EVP_sha256(), salt, PUSH_SALT_SIZE, input, DIGEST_SIZE, key, NULL) &&
           HMAC(EVP_sha256(), key, sizeof key, info, info_size, out, NULL);
}

// In place, with the tag after it.
static bool seal(unsigned char *record, int size, const unsigned char *key, const unsigned char *nonce) {
    EVP_CIPHER_CTX *context = EVP_CIPHER_CTX_new();
    int written = 0;
    bool done = context && EVP_EncryptInit_ex(context, EVP_aes_128_gcm(), NULL, key, nonce) &&
                EVP_EncryptUpdate(context, record, &written, record, size) &&
                EVP_EncryptFinal_ex(context, record + size, &written) &&
                EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_GET_TAG, TAG_SIZE, record + size);
    EVP_CIPHER_CTX_free(context);
    return done;
}

size_t push_encrypt(unsigned char out[MOST_PUSH_BODY], const char *text, const char *public_key,
                    const char *auth, const PrivateKey *key, const unsigned char salt[PUSH_SALT_SIZE]) {
    static const char key_info[] = "Content-Encoding: aes128gcm\0\1",
                      nonce_info[] = "Content-Encoding: nonce\0\1";
    static const unsigned char sizes[] = {0, 0, MOST_PUSH_BODY >> 8, 0,
                                          POINT_SIZE}; // of a record, and of the key
    enum { LAST_RECORD = 2 };
    struct {
        char label[sizeof "WebPush: info"];
        unsigned char theirs[POINT_SIZE], ours[POINT_SIZE], block;
    } info = {.label = "WebPush: info", .block = 1};
    unsigned char secret[AUTH_SIZE], shared[SCALAR_SIZE], input[DIGEST_SIZE], cipher_key[DIGEST_SIZE],
        nonce[DIGEST_SIZE];
    size_t length = strlen(text);
    if (length > MOST_PUSH_TEXT || !decode(info.theirs, POINT_SIZE, public_key) ||
        !decode(secret, AUTH_SIZE, auth) || !public_point(info.ours, key) ||
        !agree(shared, key, info.ours, info.theirs) || !hkdf(input, secret, shared, &info, sizeof info) ||
        !hkdf(cipher_key, salt, input, key_info, sizeof key_info - 1) ||
        !hkdf(nonce, salt, input, nonce_info, sizeof nonce_info - 1))
        return 0;
    memcpy(out, salt, PUSH_SALT_SIZE);
    memcpy(out + PUSH_SALT_SIZE, sizes, sizeof sizes);
    memcpy(out + HEADER_SIZE - POINT_SIZE, info.ours, POINT_SIZE);
    memcpy(out + HEADER_SIZE, text, length + 1);
    out[HEADER_SIZE + length] = LAST_RECORD;
    return seal(out + HEADER_SIZE, (int)length + 1, cipher_key, nonce) ? HEADER_SIZE + length + 1 + TAG_SIZE
                                                                       : 0;
}

// A token wants the two numbers side by side, and OpenSSL gives DER.
static bool sign(unsigned char out[2 * SCALAR_SIZE], const char *text, const PrivateKey *private_key) {
    unsigned char point[POINT_SIZE], der[2 * SCALAR_SIZE + 16];
    const unsigned char *cursor = der;
    size_t size = sizeof der;
    EVP_PKEY *key = public_point(point, private_key) ? import_key(point, private_key) : NULL;
    EVP_MD_CTX *context = EVP_MD_CTX_new();
    bool is_signed = key && context && EVP_DigestSignInit(context, NULL, EVP_sha256(), NULL, key) > 0 &&
                     EVP_DigestSign(context, der, &size, (const unsigned char *)text, strlen(text)) > 0;
    ECDSA_SIG *signature = is_signed ? d2i_ECDSA_SIG(NULL, &cursor, (long)size) : NULL;
    bool done = signature && BN_bn2binpad(ECDSA_SIG_get0_r(signature), out, SCALAR_SIZE) > 0 &&
                BN_bn2binpad(ECDSA_SIG_get0_s(signature), out + SCALAR_SIZE, SCALAR_SIZE) > 0;
    ECDSA_SIG_free(signature);
    EVP_MD_CTX_free(context);
    EVP_PKEY_free(key);
    return done;
}

// Adds to text of VAPID_SIZE.
static void append_encoded(char *text, const char *before, const void *bytes, size_t size) {
    size_t length = strlen(text);
    length += (size_t)snprintf(text + length, VAPID_SIZE - length, "%s", before);
    sodium_bin2base64(text + length, VAPID_SIZE - length, bytes, size, BASE64URL);
}

bool vapid_authorisation(char out[VAPID_SIZE], const PrivateKey *key, const char *origin, const char *subject,
                         int64_t expires) {
    static const char start[] = "vapid t=", algorithm[] = "{\"typ\":\"JWT\",\"alg\":\"ES256\"}";
    char claims[VAPID_SIZE / 2];
    json_t *object = json_pack("{ss sI ss}", "aud", origin, "exp", (json_int_t)expires, "sub", subject);
    size_t size = json_dumpb(object, claims, sizeof claims, JSON_COMPACT);
    json_decref(object);
    unsigned char signature[2 * SCALAR_SIZE], point[POINT_SIZE];
    if (size == 0 || size > sizeof claims || !public_point(point, key))
        return false;
    *out = '\0';
    append_encoded(out, start, algorithm, strlen(algorithm));
    append_encoded(out, ".", claims, size);
    if (!sign(signature, out + strlen(start), key))
        return false;
    append_encoded(out, ".", signature, sizeof signature);
    append_encoded(out, ", k=", point, sizeof point);
    return true;
}
