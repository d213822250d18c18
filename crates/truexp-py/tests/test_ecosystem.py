"""Pickle, pandas, xarray and Dask."""

import pickle
import platform

import dask.array as da
import numpy as np
import pandas as pd
import pytest
import xarray as xr
from distributed import Client, Nanny, Scheduler, SpecCluster

import truexp
from common import assert_same, sample
from truexp._truexp import ufuncs


def test_functions_pickle_by_their_public_names():
    for function in *ufuncs.values(), truexp.softmax, truexp.log_softmax, truexp.logsumexp:
        assert pickle.loads(pickle.dumps(function)) is function
        assert b"._" not in pickle.dumps(function)


@pytest.mark.parametrize(
    "wrap",
    [
        lambda x: pd.Series(x[0]),
        pd.DataFrame,
        xr.DataArray,
        lambda x: xr.DataArray(x).chunk(7),
        lambda x: da.from_array(x, chunks=7),
    ],
)
def test_containers(wrap):
    x = wrap(sample((20, 30), "f4"))
    for ufunc in truexp.exp, truexp.fast.exp, truexp.approx.exp, truexp.sigmoid:
        assert type(ufunc(x)) is type(x)
        assert_same(ufunc(x), ufunc(np.asarray(x)))
    assert_same(truexp.softmax(x, axis=0), truexp.softmax(np.asarray(x), axis=0))


def test_a_pickle_may_name_a_tiers_module():
    assert pickle.loads(b"ctruexp.fast\nexp\n.") is truexp.fast.exp


def test_pandas_tells_the_tiers_apart():
    table = pd.Series(sample(5, "f4")).transform([truexp.exp, truexp.fast.exp, truexp.approx.exp])
    assert list(table.columns) == ["exp", "fast.exp", "approx.exp"]


def test_pandas_does_not_take_pow_for_its_operator():
    x = abs(sample(50_000, "f4"))
    assert (truexp.pow(x, 0.3) != x**0.3).any()
    assert_same(truexp.pow(pd.Series(x), 0.3), truexp.pow(x, 0.3))


def test_dask_tells_the_tiers_apart():
    x = da.ones(3, dtype="f4")
    assert len({tier.exp(x).name for tier in (np, truexp, truexp.fast, truexp.approx)}) == 4


def test_a_mixed_cluster_gives_the_bits_of_one_process():
    caps = {"scalar", truexp.backend()} | ({"sse2"} if platform.machine() == "x86_64" else set())
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "dashboard": False}
    workers = {
        cap: {"cls": Nanny, "options": {**local, "nthreads": 1, "env": {"TRUEXP_BACKEND": cap}}}
        for cap in caps
    }
    scheduler = {"cls": Scheduler, "options": {**local, "port": 0}}
    with SpecCluster(workers, scheduler) as cluster, Client(cluster) as client:
        client.wait_for_workers(len(caps))
        assert set(client.run(truexp.backend).values()) == caps
        for cap in caps:
            for function, dtype in [
                (truexp.exp, "f4"),
                (truexp.exp, "f8"),
                (truexp.fast.exp, "f8"),
                (truexp.approx.sin, "f4"),
            ]:
                x = sample(50_000, dtype, 80)
                # Under a name of its own, no worker gets another's results.
                lazy = function(da.from_array(x, chunks=12_345, name=cap + dtype))
                assert_same(client.compute(lazy, workers=[cap]).result(), function(x))
