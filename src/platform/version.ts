/** The version in `package.json`, for the User-Agent of requests to other services. */
export const VERSION = '0.1.0';
