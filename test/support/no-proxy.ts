// The HTTP client keeps the proxy that it first finds, and a worker's tests share it. None may find this machine's.
for (const name of Object.keys(process.env)) if (/_proxy$/i.test(name)) Reflect.deleteProperty(process.env, name);
